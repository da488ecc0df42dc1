"""The engines, the schema and its migrations, and the locks."""
