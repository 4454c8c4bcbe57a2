"""The questions that quick rooms draw from, and those that ship with it."""
