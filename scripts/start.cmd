@echo off
rem For a double click: opens the workbench, and keeps this window open if there is an error to read.
setlocal EnableExtensions DisableDelayedExpansion
title FrameLab
if not exist "%~dp0framelab.cmd" goto not_extracted
echo FrameLab is starting. Leave this window open: it closes with the workbench.
call "%~dp0framelab.cmd" %*
if not errorlevel 1 exit /b 0
set "framelab_status=%errorlevel%"
pause
exit /b %framelab_status%

:not_extracted
>&2 echo FrameLab cannot start from inside its zip file. Right-click the zip file, choose "Extract All",
>&2 echo and start FrameLab from the new folder.
pause
exit /b 3
