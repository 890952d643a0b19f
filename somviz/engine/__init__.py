"""The learning rules: arrays and numbers in, arrays out. Start reading at `online`."""
