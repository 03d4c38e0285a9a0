// The records of career.
