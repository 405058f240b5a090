"""The page that lists the categories of Bingo and Top 10."""
