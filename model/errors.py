"""What can go wrong with pixels, data sets and model folders."""


class ModelError(Exception):
    """A failure that the user can mend. The message says how; `code` never changes."""

    code = "bad_model"


class BadImage(ModelError):
    code = "bad_image"


class UnsupportedImage(BadImage):
    code = "unsupported_image"


class ImageTooLarge(BadImage):
    code = "image_too_large"


class BadBox(BadImage):
    code = "bad_box"


class BadDataset(ModelError):
    code = "bad_dataset"


class BadRecipe(ModelError):
    code = "bad_recipe"


class DeviceMissing(ModelError):
    code = "device_missing"
