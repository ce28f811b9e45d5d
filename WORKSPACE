workspace(name = "torchkiln")

load("//third_party:repositories.bzl", "torchkiln_repositories")

torchkiln_repositories()
