// The records of the ground's mesh.
