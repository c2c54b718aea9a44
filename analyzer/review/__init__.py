"""One game put together: its findings and their blame, the account, the stories and the lesson."""
