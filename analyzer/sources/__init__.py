"""Where games come from: files, folders, archives and the site."""
