"""A folder for each game. It is found by being here, and its `mode.py` lists its `MODES`."""
