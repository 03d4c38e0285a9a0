// The records of morale.
