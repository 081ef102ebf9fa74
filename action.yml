name: gridwave
description: Finds a small input that breaks each changed solution in a study group's repository.
branding:
  icon: grid
  color: blue

inputs:
  problems:
    description: A folder of problems, such as the group's own or a checkout of testcase-ac/testcase-ac.
    default: ""
  lang:
    description: The language of the report, ko or en.
    default: ko
  logic-only:
    description: If true, a leftover open("input.txt") does not fail the check.
    default: "false"

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v7
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false # it can only hash files of the group's repository

    - name: Build gridwave
      shell: bash
      run: |
        CGO_ENABLED=0 go -C "$GITHUB_ACTION_PATH" build -buildvcs=false -o "$RUNNER_TEMP/gridwave-bin/" ./cmd/gridwave
        echo "$RUNNER_TEMP/gridwave-bin" >>"$GITHUB_PATH"

    # The cache has the problems' compiled programs. A saved entry never changes, so each run
    # saves one under a new key, and restores the latest.
    - id: cache
      if: inputs.problems != ''
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/gridwave-cache
        key: gridwave-${{ runner.os }}-${{ runner.arch }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: gridwave-${{ runner.os }}-${{ runner.arch }}-

    - name: Check the changed solutions
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/tools/check-changed"
      env:
        # A pull request is checked out as a merge, whose first parent is the target branch.
        SINCE: ${{ github.event_name == 'pull_request' && 'HEAD^' || github.event.before }}
        PROBLEMS: ${{ inputs.problems }}
        REPORT_LANG: ${{ inputs.lang }}
        LOGIC_ONLY: ${{ inputs.logic-only }}
        GRIDWAVE_CACHE: ${{ runner.temp }}/gridwave-cache

    # A wrong solution fails the job, and the next run needs the cache all the more.
    - if: always() && steps.cache.outcome == 'success'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/gridwave-cache
        key: ${{ steps.cache.outputs.cache-primary-key }}
