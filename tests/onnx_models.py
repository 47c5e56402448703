"""Small ONNX files with the interfaces of the models that users bring."""

import numpy as np
import onnx
import onnx.parser


def save_graph(path, text, constants=None, metadata=None, weights_in=None):
    model = onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["" : 17]> graph {text}')
    for name, values in (constants or {}).items():
        model.graph.initializer.append(onnx.numpy_helper.from_array(np.float32(values), name))
    onnx.helper.set_model_props(model, metadata or {})
    onnx.save(
        model, path, save_as_external_data=bool(weights_in), location=weights_in, size_threshold=0
    )
    return path


def save_detector(path, output, side=128, metadata=None, weights_in=None):
    """A model that gives `output` whatever it sees."""
    shape = ",".join(map(str, output.shape))
    text = f"""(float[1,3,{side},{side}] x) => (float[{shape}] y) {{
        mean = ReduceMean<keepdims=0>(x)
        nothing = Mul(mean, zero)
        y = Add(output, nothing)
    }}"""
    return save_graph(path, text, {"output": output, "zero": 0}, metadata, weights_in)
