// The records of script.
