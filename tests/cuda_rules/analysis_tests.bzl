"""The logic of the CUDA rules, tested without compiling."""

load("@bazel_skylib//lib:unittest.bzl", "analysistest", "asserts")
load("@rules_cc//cc:defs.bzl", "cc_library")
load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")
load("//bazel/cuda:defs.bzl", "CudaArchsInfo", "cuda_library")

def _flags(**values):
    """Every CUDA flag, so that the command line can't change a test."""
    defaults = dict(archs = "8.0;9.0", cache_dir = "", cache_size = 1024, copt = [], extra_archs = True, ptx = "none", version = "12.6")
    return {str(Label("//bazel/cuda:cuda_" + name)): value for name, value in (defaults | values).items()}

def _actions(env, mnemonic):
    return [action for action in analysistest.target_actions(env) if action.mnemonic == mnemonic]

def _values(action, option):
    return [action.argv[index + 1] for index, word in enumerate(action.argv) if word == option]

def _plan_impl(ctx):
    env = analysistest.begin(ctx)
    asserts.equals(env, ctx.attr.front_ends, [_values(action, "--virtual")[0] for action in _actions(env, "CudaPtx")])
    asserts.equals(env, ctx.attr.images, _values(_actions(env, "CudaFatbin")[0], "--image"))
    asserts.equals(env, len([name for name in ctx.attr.images if "sm_" in name]), len(_actions(env, "CudaCubin")))
    asserts.equals(env, 1, len(_actions(env, "CudaHost")))
    asserts.equals(env, ctx.attr.device_links, len(_actions(env, "CudaDeviceLink")))
    return analysistest.end(env)

def _plan(**flags):
    return analysistest.make(
        _plan_impl,
        attrs = {"device_links": attr.int(), "front_ends": attr.string_list(), "images": attr.string_list()},
        config_settings = _flags(**flags),
    )

def _failure_impl(ctx):
    env = analysistest.begin(ctx)
    asserts.expect_failure(env, ctx.attr.message)
    return analysistest.end(env)

def _failure(**flags):
    return analysistest.make(
        _failure_impl,
        attrs = {"message": attr.string()},
        config_settings = _flags(**flags),
        expect_failure = True,
    )

def _scope_impl(ctx):
    env = analysistest.begin(ctx)
    public = analysistest.target_under_test(env)[CcInfo].compilation_context
    asserts.equals(env, ["PUBLIC"], public.defines.to_list())
    asserts.true(env, "tests/cuda_rules/include" in public.system_includes.to_list())
    for action in _actions(env, "CudaPtx") + _actions(env, "CudaHost"):
        for macro in ["PUBLIC", "LOCAL", "HIDDEN"]:
            asserts.true(env, "--preprocessor-flag=-D" + macro in action.argv, macro)
        asserts.true(env, "--host-flag=-fvisibility=hidden" in action.argv)
        asserts.true(env, "--nvcc-flag=--use_fast_math" in action.argv)
    for action in _actions(env, "CudaCubin") + _actions(env, "CudaFatbin"):
        asserts.false(env, [word for word in action.argv if "-DLOCAL" in word], action.mnemonic)
    return analysistest.end(env)

def _copt_impl(ctx):
    env = analysistest.begin(ctx)
    for action in _actions(env, "CudaPtx") + _actions(env, "CudaCubin") + _actions(env, "CudaHost"):
        flags = [word.removeprefix("--nvcc-flag=") for word in action.argv if word.startswith("--nvcc-flag=")]
        asserts.equals(env, ["-std=c++20", "-Xptxas", "-v,-O1", "--use_fast_math"], flags[1:])
    return analysistest.end(env)

def _own_arch_impl(ctx):
    env = analysistest.begin(ctx)
    told = [action for action in analysistest.target_actions(env) if "--preprocessor-flag=-DOWN" in (action.argv or [])]
    asserts.equals(env, [["75"]], [_values(action, "--virtual") for action in told])
    return analysistest.end(env)

def _provider_impl(ctx):
    env = analysistest.begin(ctx)
    archs = analysistest.target_under_test(env)[CudaArchsInfo]
    asserts.equals(env, ["sm_80", "sm_100", "compute_100"], archs.names)
    asserts.equals(env, "8.0;10.0+PTX", archs.torch_cuda_arch_list)
    asserts.equals(env, "12.8", archs.version)
    asserts.equals(
        env,
        "-gencode arch=compute_80,code=sm_80 -gencode arch=compute_100,code=sm_100 " +
        "-gencode arch=compute_100,code=compute_100",
        " ".join(archs.gencode_flags),
    )
    return analysistest.end(env)

def _cache_off_impl(ctx):
    env = analysistest.begin(ctx)
    values = _actions(env, "TemplateExpand")[0].substitutions
    asserts.equals(env, "1", values["%cache_disable%"])
    asserts.equals(env, "'/scratch/a b'", values["%cache_dir%"])
    return analysistest.end(env)

_default_plan_test = _plan()
_shared_virtual_plan_test = _plan(archs = "compute_80:sm_80,sm_86")
_specific_ptx_plan_test = _plan(archs = "sm_90,compute_90a")
_fleet_plan_test = _plan(archs = "7.5;8.6;8.9+PTX;9.0")
_copt_plan_test = _plan(copt = ["-lineinfo"])
_other_toolkit_plan_test = _plan(version = "12.8")
_no_extras_plan_test = _plan(extra_archs = False)
_default_failure_test = _failure()
_bad_list_test = _failure(archs = "8.0;8.5")
_bad_ptx_test = _failure(ptx = "some")
_bad_copt_test = _failure(copt = ["-lineinfo -arch sm_80"])
_large_cache_test = _failure(cache_size = 4097)
_relative_cache_test = _failure(cache_dir = "~/cache")
_scope_test = analysistest.make(_scope_impl, config_settings = _flags())
_copt_test = analysistest.make(_copt_impl, config_settings = _flags(copt = ["-std=c++20", " -Xptxas  -v,-O1"]))
_own_arch_test = analysistest.make(_own_arch_impl, config_settings = _flags(archs = "7.5;8.0;8.6(8.0);9.0+PTX"))
_shared_own_arch_test = analysistest.make(_own_arch_impl, config_settings = _flags(archs = "7.5;8.0"))
_provider_test = analysistest.make(
    _provider_impl,
    config_settings = _flags(archs = "10.0 8.0", ptx = "latest", version = "12.8"),
)
_cache_off_test = analysistest.make(
    _cache_off_impl,
    config_settings = _flags(cache_dir = "/scratch/a b", cache_size = 0),
)

def analysis_tests(name):
    """Declares the tests, and a suite of them.

    Args:
      name: the suite.
    """
    tests = []

    def test(test_rule, name, target = None, library = {}, **kwargs):
        if not target:
            target = name + "_subject"
            cuda_library(name = target, srcs = ["names.cu"], tags = ["manual"], **library)
        test_rule(name = name + "_test", size = "small", target_under_test = target, **kwargs)
        tests.append(name + "_test")

    both = dict(front_ends = ["80", "90"], images = ["sm_80", "sm_90"])
    shared = dict(front_ends = ["80"], images = ["sm_80", "sm_86"])
    hopper = dict(extra_archs = ["90a"])
    test(_default_plan_test, "one_action_per_architecture", **both)
    test(_default_plan_test, "rdc_links_device_code", library = dict(rdc = True), device_links = 1, **both)
    test(_shared_virtual_plan_test, "front_end_is_shared", **shared)
    test(_shared_virtual_plan_test, "extra_arch_waits_for_its_gpu", library = hopper, **shared)
    test(_no_extras_plan_test, "the_flag_drops_extra_archs", library = hopper, **both)
    test(
        _default_plan_test,
        "extra_arch_joins_its_gpu",
        library = hopper,
        front_ends = ["80", "90", "90a"],
        images = ["sm_80", "sm_90", "sm_90a"],
    )
    test(
        _specific_ptx_plan_test,
        "extra_arch_keeps_its_ptx",
        library = hopper,
        front_ends = ["90", "90a"],
        images = ["sm_90", "sm_90a", "compute_90a"],
    )
    test(
        _default_plan_test,
        "always_ptx_overrides_the_flag",
        library = dict(always_ptx = True),
        front_ends = ["80", "90"],
        images = ["sm_80", "compute_80", "sm_90", "compute_90"],
    )

    alike = dict(same_ptx = {"12.6": ["80", "86", "89", "90"]})
    test(_copt_plan_test, "a_users_flag_ends_sharing", library = alike, **both)
    test(_other_toolkit_plan_test, "another_toolkit_does_not_share", library = alike, **both)
    test(
        _fleet_plan_test,
        "alike_architectures_share_ptx_that_is_not_kept",
        library = alike,
        front_ends = ["75", "80", "89"],
        images = ["sm_75", "sm_86", "sm_90", "sm_89", "compute_89"],
    )
    test(
        _default_plan_test,
        "the_oldest_serves_kernels_that_are_otherwise_pruned",
        library = alike | dict(own_arch_define = "OWN"),
        front_ends = ["80"],
        images = ["sm_80", "sm_90"],
    )
    test(
        _fleet_plan_test,
        "without_the_oldest_each_architecture_prunes_its_own",
        library = alike | dict(own_arch_define = "OWN"),
        front_ends = ["75", "86", "89", "90"],
        images = ["sm_75", "sm_86", "sm_89", "compute_89", "sm_90"],
    )
    test(_shared_own_arch_test, "shared_ptx_is_not_pruned", library = alike | dict(own_arch_define = "OWN"))

    cc_library(name = "hidden", defines = ["HIDDEN"], tags = ["manual"])
    test(_scope_test, "private_settings_stay_private", library = dict(
        copts = ["--use_fast_math"],
        defines = ["PUBLIC"],
        host_copts = ["-fvisibility=hidden"],
        implementation_deps = [":hidden"],
        includes = ["include"],
        local_defines = ["LOCAL"],
    ))
    test(_copt_test, "the_flags_copts_precede_the_targets", library = dict(copts = ["--use_fast_math"]))
    test(_own_arch_test, "only_code_that_no_other_gpu_loads_is_told_so", library = dict(own_arch_define = "OWN"))
    test(_provider_test, "provider_has_every_form", target = "//bazel/cuda:archs")

    test(_bad_list_test, "bad_list_fails", message = "--cuda_archs: 8.5")
    test(_bad_ptx_test, "bad_ptx_mode_fails", message = "--cuda_ptx: 'some'")
    test(_bad_copt_test, "arch_in_the_copt_flag_fails", message = "--cuda_copt has -arch. Remove it. Use --cuda_archs")
    for case, library, message in [
        ("gencode_in_copts_fails", dict(copts = ["-gencode=arch=compute_80,code=sm_80"]), "Use --cuda_archs"),
        ("threads_in_copts_fail", dict(copts = ["-t4"]), "already compiled in parallel"),
        ("plain_extra_arch_fails", dict(extra_archs = ["90"]), "the a suffix"),
        ("empty_batches_fail", dict(batch_size = 0), "batch_size is 0"),
        ("too_much_memory_fails", dict(memory_mb = 99000), "memory_mb is 99000"),
    ]:
        test(_default_failure_test, case, library = library, message = message)

    test(_cache_off_test, "size_zero_turns_the_cache_off", target = ":launched")
    test(_large_cache_test, "large_cache_fails", target = ":launched", message = "4097 MiB is out of range")
    test(_relative_cache_test, "relative_cache_fails", target = ":launched", message = "Give an absolute path")

    native.test_suite(name = name, tests = tests)
