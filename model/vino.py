"""OpenVINO with its telemetry off. Import it from here, and before NNCF.

Both libraries report their own import to a remote server, unless their telemetry package cannot
be imported, in which case they use a stub.
"""

import sys

sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino as ov  # noqa: E402
import openvino.opset13  # noqa: E402
import openvino.passes  # noqa: E402

__all__ = ["ov"]

# The first use of this lets go of the interpreter while it holds a lock of its own. A second
# thread that came to it meanwhile would deadlock the whole process.
_ = ov.Tensor(ov.Type.u8, [1]).data
