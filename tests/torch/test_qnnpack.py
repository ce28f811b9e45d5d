from quantized_model import quantization_error


def test_the_quantized_engine_stays_close_to_float():
    assert quantization_error("qnnpack") < 0.05
