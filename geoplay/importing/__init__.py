"""A teacher's maps and lists, and the drafting that the data build shares."""
