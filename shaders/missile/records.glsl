// The records of missile.
