; Installs for the present user alone, so it needs no administrator. pack.sh gives VERSION, BUILD and NAME.
Target amd64-unicode
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Zonesmith"
!define MUI_ICON zonesmith.ico
!define MUI_UNICON zonesmith.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\zonesmith.exe"

Name Zonesmith
OutFile "${BUILD}/${NAME}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Zonesmith"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Zonesmith ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Zonesmith
VIAddVersionKey FileDescription "Zonesmith installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro Associate suffix description
    WriteRegStr HKCU "Software\Classes\.${suffix}" "" "Zonesmith.${suffix}"
    WriteRegStr HKCU "Software\Classes\Zonesmith.${suffix}" "" "${description}"
    WriteRegStr HKCU "Software\Classes\Zonesmith.${suffix}\DefaultIcon" "" "$INSTDIR\zonesmith.exe,0"
    WriteRegStr HKCU "Software\Classes\Zonesmith.${suffix}\shell\open\command" "" '"$INSTDIR\zonesmith.exe" "%1"'
!macroend

!macro Dissociate suffix
    ReadRegStr $0 HKCU "Software\Classes\.${suffix}" ""
    ${If} $0 == "Zonesmith.${suffix}"
        DeleteRegKey HKCU "Software\Classes\.${suffix}"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\Zonesmith.${suffix}"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${BUILD}/${NAME}/*"
    WriteUninstaller uninstall.exe
    CreateShortcut "$SMPROGRAMS\Zonesmith.lnk" "$INSTDIR\zonesmith.exe"
    !insertmacro Associate zones "Zonesmith level"
    !insertmacro Associate zoneproject "Zonesmith project"
    !insertmacro TellExplorer

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Zonesmith
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\zonesmith.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

Section Uninstall
    ClearErrors
    Delete "$INSTDIR\zonesmith.exe"
    ${If} ${Errors}
        MessageBox MB_ICONEXCLAMATION "Close Zonesmith, then uninstall it again." /SD IDOK
        Abort
    ${EndIf}
    !include "${BUILD}/installed.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Zonesmith.lnk"
    !insertmacro Dissociate zones
    !insertmacro Dissociate zoneproject
    !insertmacro TellExplorer
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
