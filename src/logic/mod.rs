//! Solves as a person does: hints, explanations and ratings.
