name: aaslint
description: Checks what ChilloutVR will do with the animator parameters of the avatars in a repository.
inputs:
  path:
    description: The folder or file to check.
    default: .
  format:
    description: The format of the report. The default makes annotations.
    default: github
  args:
    description: More options, separated by spaces, such as --max-bits 2800.
    default: ""
runs:
  using: composite
  steps:
    - id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        scripts/setup build
        digest=$(find CMakeLists.txt cmake cli core formats /etc/os-release ! -type d -print0 | sort -z | xargs -0 cat | sha256sum)
        echo "digest=${digest%% *}" >>"$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/aaslint/aaslint
        key: aaslint-${{ runner.arch }}-${{ steps.source.outputs.digest }}
    - id: build
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        cmake -S "$GITHUB_ACTION_PATH" -B "$RUNNER_TEMP/aaslint" -DBUILD_TESTING=OFF -DCMAKE_UNITY_BUILD=ON
        cmake --build "$RUNNER_TEMP/aaslint" -j"$(nproc)"
    - id: check
      shell: bash
      env:
        TARGET: ${{ inputs.path }}
        FORMAT: ${{ inputs.format }}
        ARGS: ${{ inputs.args }}
      run: |
        read -ra options <<<"${ARGS//$'\n'/ }"
        program=$RUNNER_TEMP/aaslint/aaslint
        "$program" check "${options[@]}" --format markdown --output - -- "$TARGET" >>"$GITHUB_STEP_SUMMARY" 2>/dev/null || true
        "$program" check --format "$FORMAT" "${options[@]}" -- "$TARGET"
