// The records of building.
