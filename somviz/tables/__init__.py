"""Read a file as people save it: bytes to cells, cells to columns, columns to a table."""
