"""What pages and the report are made of. Nothing here reads the database."""
