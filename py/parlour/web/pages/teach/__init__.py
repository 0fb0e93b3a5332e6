"""For teachers: the ready lessons, the teacher's own, and giving one to a class."""
