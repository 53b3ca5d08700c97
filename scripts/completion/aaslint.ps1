# Completion for aaslint. It asks the program for its commands, options and rules, so it is never out of date.

Register-ArgumentCompleter -Native -CommandName aaslint, aaslint.exe -ScriptBlock {
    param([string] $word, [System.Management.Automation.Language.CommandAst] $line, [int] $cursor)

    [string[]] $before = $line.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text }
    [string] $program = $before[0].Trim('"', "'")
    [string] $previous = $before[-1]
    [string[]] $commands = (& $program --help) -cmatch '^  [a-z]+  +[A-Z]' -replace '^  ([a-z]+).*', '$1'
    [string] $command = if ($before.Count -gt 1 -and $commands -contains $before[1]) { $before[1] } else { 'check' }
    [string[]] $help = & $program $command --help
    [string[]] $listed = $help -match "^  $([regex]::Escape($previous)) WORD"

    [string[]] $choices = if ($listed) {
        ($listed[0] -replace '.*: ').Split('|')
    } elseif ($word.StartsWith('-')) {
        $help -match '^  -' -replace '^  (-\w,)?(\S+).*', '$2'
    } elseif ($previous -in '--ignore', '--accept', 'rules') {
        (& $program rules) -cmatch '^[a-z]' -replace ' .*'
    } elseif ($before.Count -eq 1 -and $word) {
        $commands
    }
    $choices | Where-Object { $_ -and $_.StartsWith($word) } | ForEach-Object {
        [System.Management.Automation.CompletionResult]::new($_)
    }
}
