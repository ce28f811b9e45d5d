workspace(name = "torchkiln")

load("//third_party:repositories.bzl", "torchkiln_repositories")

torchkiln_repositories()

# For the tests of our own rules.
register_toolchains("@bazel_skylib//toolchains/unittest:bash_toolchain")
