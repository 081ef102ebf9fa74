package proc

import (
	"errors"
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// On Windows a confined program has the user's token without its privileges, at low
// integrity. It can then change no file, registry key or process of the user's, but for the
// few that are labelled low, as its own folder is. Reading and connecting are not held.

// lowLabel lets a process of low integrity write to a folder, and to all that is made in it.
const lowLabel = "S:(ML;OICI;NW;;;LW)"

// confinedToken labels the folder, and returns the token to start programs with.
func confinedToken(c *Confinement) (windows.Token, error) {
	if err := labelLow(c.Folder); err != nil {
		return 0, os.NewSyscallError("SetSecurityInfo", err)
	}
	token, err := tokenWithoutPrivileges()
	if err != nil {
		return 0, os.NewSyscallError("CreateRestrictedToken", err)
	}
	if err := lowerIntegrity(token); err != nil {
		return 0, errors.Join(os.NewSyscallError("SetTokenInformation", err), token.Close())
	}
	return token, nil
}

func labelLow(folder string) error {
	descriptor, err := windows.SecurityDescriptorFromString(lowLabel)
	if err != nil {
		return err
	}
	label, _, err := descriptor.SACL()
	if err != nil {
		return err
	}
	name, err := windows.UTF16PtrFromString(folder)
	if err != nil {
		return err
	}
	// Setting a label takes the right WRITE_OWNER, and opening a folder takes that flag.
	const shared = windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE | windows.FILE_SHARE_DELETE
	handle, err := windows.CreateFile(name, windows.READ_CONTROL|windows.WRITE_OWNER, shared, nil, windows.OPEN_EXISTING, windows.FILE_FLAG_BACKUP_SEMANTICS, 0)
	if err != nil {
		return err
	}
	defer closeHandle(handle)
	return windows.SetSecurityInfo(handle, windows.SE_FILE_OBJECT, windows.LABEL_SECURITY_INFORMATION, nil, nil, nil, label)
}

var createRestrictedToken = windows.NewLazySystemDLL("advapi32.dll").NewProc("CreateRestrictedToken")

// tokenWithoutPrivileges restricts this process's own token, since any user may start
// a process with that.
func tokenWithoutPrivileges() (restricted windows.Token, err error) {
	const rights = windows.TOKEN_DUPLICATE | windows.TOKEN_QUERY | windows.TOKEN_ASSIGN_PRIMARY | windows.TOKEN_ADJUST_DEFAULT
	var own windows.Token
	if err := windows.OpenProcessToken(windows.CurrentProcess(), rights, &own); err != nil {
		return 0, err
	}
	defer closeHandle(windows.Handle(own))

	const disableMaxPrivilege = 1
	ok, _, err := createRestrictedToken.Call(uintptr(own), disableMaxPrivilege, 0, 0, 0, 0, 0, 0, uintptr(unsafe.Pointer(&restricted)))
	if ok == 0 {
		return 0, err
	}
	return restricted, nil
}

func lowerIntegrity(token windows.Token) error {
	low, err := windows.CreateWellKnownSid(windows.WinLowLabelSid)
	if err != nil {
		return err
	}
	label := windows.Tokenmandatorylabel{Label: windows.SIDAndAttributes{Sid: low, Attributes: windows.SE_GROUP_INTEGRITY}}
	return windows.SetTokenInformation(token, windows.TokenIntegrityLevel, (*byte)(unsafe.Pointer(&label)), label.Size())
}
