// Adds to the nations' running totals.
#include "economy/records.glsl"

buffer Accounts { uint accounts[]; };

void book(uint nation, uint word, uint amount) {
    if (amount != 0u) atomicAdd(accounts[nation * ACCOUNT_WORDS + word], amount);
}
