"""The page that shows the State pattern live. It stores nothing: the rolls are in its address."""
