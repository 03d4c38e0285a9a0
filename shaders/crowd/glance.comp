// sight.comp for a tick with nothing to go round: even ground, no field and no leader. It reads, writes
// and gives the same. The software driver runs every branch, so only leaving them out saves their cost.
#define NOTHING_TO_GO_ROUND
#include "crowd/sight.comp"
