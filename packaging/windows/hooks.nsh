; Offers Semmai under "Open with". Tauri's own file associations would take .docx away from Word.

!macro EACH_EXTENSION ACTION
  !insertmacro ${ACTION} docx
  !insertmacro ${ACTION} odt
  !insertmacro ${ACTION} md
  !insertmacro ${ACTION} txt
!macroend

!macro OFFER EXTENSION
  WriteRegStr HKCU "Software\Classes\.${EXTENSION}\OpenWithProgids" "Semmai.Document" ""
!macroend

!macro WITHDRAW EXTENSION
  DeleteRegValue HKCU "Software\Classes\.${EXTENSION}\OpenWithProgids" "Semmai.Document"
!macroend

!macro NSIS_HOOK_POSTINSTALL
  WriteRegStr HKCU "Software\Classes\Semmai.Document\shell\open\command" "" '"$INSTDIR\semmai-app.exe" "%1"'
  !insertmacro EACH_EXTENSION OFFER
!macroend

!macro NSIS_HOOK_POSTUNINSTALL
  !insertmacro EACH_EXTENSION WITHDRAW
  DeleteRegKey HKCU "Software\Classes\Semmai.Document"
!macroend
