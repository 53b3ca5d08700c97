- id: aaslint
  name: aaslint
  description: Checks ChilloutVR avatars. Needs aaslint on the PATH.
  entry: aaslint check
  args: [.]
  language: system
  # A changed clip affects avatars in other files, so the whole folder is checked.
  pass_filenames: false
  files: (?i)\.(prefab|unity|controller|overrideController|anim|asset|blendtree|meta|unitypackage|aas\.(json|ya?ml)|aaslint\.ya?ml)$
