"""For teachers: the ready lessons, and making one."""
