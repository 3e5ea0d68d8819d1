/** Descriptions of the arguments and fields that several tools have. */
export const code = "Python source text, not a path.";
export const flag = '"true" or "false".';
export const style = 'The docstring style: "google", "numpy" or "sphinx".';
export const percent = 'From "0.0" to "100.0".';
export const parameterList = "JSON list of {name, type, has_default, kind, default}";
