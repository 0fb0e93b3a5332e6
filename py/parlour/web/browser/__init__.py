"""The thin layer over the DOM, storage, files, the clock and the address."""
