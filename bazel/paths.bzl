"""Paths of a file that are the same whether it is a source or generated."""

def repository_path(file):
    """The path of `file` within its repository."""
    return file.short_path.removeprefix("../%s/" % file.owner.workspace_name)

def package_path(file):
    """The path of `file` within its package."""
    return repository_path(file).removeprefix(file.owner.package + "/")
