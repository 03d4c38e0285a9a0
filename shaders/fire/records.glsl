// The records of fire.
