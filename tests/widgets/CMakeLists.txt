labgate_add_subfolders()
