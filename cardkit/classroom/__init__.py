"""A class's worksheets: making them, and marking what comes back."""
