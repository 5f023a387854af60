# Run as a script: has MOC make OUTPUT from SOURCE. It is given no include folder, which makes it
# quick, and no raw string, whose quotes it can miscount, and so miss a test in silence.
file(READ "${SOURCE}" text)
string(REGEX REPLACE "R\"\\([^)]*(\\)+[^)\"][^)]*)*\\)+\"" "\"\"" text "${text}")
file(WRITE "${OUTPUT}.in" "${text}")
execute_process(COMMAND "${MOC}" -i --no-notes "${OUTPUT}.in" -o "${OUTPUT}"
  COMMAND_ERROR_IS_FATAL ANY)
