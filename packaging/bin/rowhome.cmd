@echo off
rem Runs Rowhome on Windows.
setlocal
for %%H in ("%~dp0..") do set "rowhome_home=%%~fH"
set "rowhome_java=java"
if defined JAVA_HOME set "rowhome_java=%JAVA_HOME%\bin\java"

set "rowhome_profile=commands"
set "rowhome_jars=%rowhome_home%\lib\*"
if "%~1"=="serve" set "rowhome_profile=serve"
if "%~1"=="serve" set "rowhome_jars=%rowhome_jars%;%rowhome_home%\lib\service\*"
set "rowhome_tuning=%rowhome_home%\jvm\%~1.args"
if exist "%rowhome_tuning%" goto tuned
set "rowhome_tuning=%rowhome_home%\jvm\short.args"
rem Looks for a PBF whose size has eight digits. A FOR loop would fail on a name such as map(1).pbf.
:word
if "%~d1"=="" goto tuned
set "rowhome_size=x%~z1"
if "%rowhome_size:~8%"=="" goto next
if /i "%~x1"==".pbf" set "rowhome_tuning=%rowhome_home%\jvm\large.args"
:next
shift /1
goto word
:tuned

rem A class-data archive halves the start-up time. Delete the cache folder after changing Java or moving Rowhome.
set "rowhome_classes=%rowhome_home%\cache\%rowhome_profile%.jsa"
rem Older versions refuse this flag.
if not exist "%rowhome_classes%" "%rowhome_java%" -XX:+UseCompactObjectHeaders -version >nul 2>&1 || (echo rowhome: install Java 25 or later, and put it on the PATH or name it in JAVA_HOME>&2& exit /b 1)
if not exist "%rowhome_home%\cache" mkdir "%rowhome_home%\cache" 2>nul
if exist "%rowhome_home%\cache" if not exist "%rowhome_classes%.log" "%rowhome_java%" "@%rowhome_home%\jvm\every-command.args" -Xshare:dump -XX:+AOTClassLinking "-XX:SharedClassListFile=%rowhome_home%\jvm\%rowhome_profile%.classes" "-XX:SharedArchiveFile=%rowhome_classes%" -cp "%rowhome_jars%" >"%rowhome_classes%.log" 2>&1
set "rowhome_sharing="
if exist "%rowhome_classes%" set rowhome_sharing="-XX:SharedArchiveFile=%rowhome_classes%"

"%rowhome_java%" %rowhome_sharing% "@%rowhome_home%\jvm\every-command.args" "@%rowhome_tuning%" %JAVA_OPTS% "-Drowhome.flags=%rowhome_home%\jvm" -cp "%rowhome_jars%" org.rowhome.cli.Main %*
exit /b %ERRORLEVEL%
