/** Every error that these packages throw on purpose. Its message is written for the person who made the call. */
export class UrduSaError extends Error {
  override name = "UrduSaError";
}

/** The data is wrong: a missing file or column, one class only, sizes that do not match. */
export class InputError extends UrduSaError {
  override name = "InputError";
}

/** The call is wrong: an unknown option, or a value out of range. */
export class OptionError extends UrduSaError {
  override name = "OptionError";
}

/** The bytes are not a whole model file that this version can open. */
export class ModelFileError extends UrduSaError {
  override name = "ModelFileError";
}

/** A recipe or model names a kind that no given plugin supplies. */
export class MissingPluginError extends UrduSaError {
  override name = "MissingPluginError";
}

/** A learner could not finish. `cause` holds the underlying error, where there is one. */
export class TrainingError extends UrduSaError {
  override name = "TrainingError";
}
