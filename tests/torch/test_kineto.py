import json

import torch


def test_the_profiler_writes_a_trace_with_shapes(tmp_path):
    activities = [torch.profiler.ProfilerActivity.CPU]
    with torch.profiler.profile(activities=activities, record_shapes=True) as profile:
        torch.ones(2, 3) @ torch.ones(3, 4)
    profile.export_chrome_trace(str(tmp_path / "trace.json"))
    events = json.loads((tmp_path / "trace.json").read_text())["traceEvents"]
    shapes = [event["args"]["Input Dims"] for event in events if event.get("name") == "aten::mm"]
    assert torch.profiler.kineto_available()
    assert shapes == [[[2, 3], [3, 4]]]
