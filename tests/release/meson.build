command_tests += ['release/test_released_commands.py']
window_tests += ['release/test_released_interfaces.py']
