package proc

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const pollInterval = 15 * time.Millisecond

// A spawner puts each program in a job object, which holds all its descendants.
type spawner struct {
	files        [3]*os.File
	token        windows.Token // 0 if programs are not confined
	command      *exec.Cmd
	job, process windows.Handle
}

func newSpawner(files [3]*os.File, confinement *Confinement) (s *spawner, err error) {
	s = &spawner{files: files}
	if confinement != nil {
		s.token, err = confinedToken(confinement)
	}
	return s, err
}

func (s *spawner) close() error {
	if s.token == 0 {
		return nil
	}
	return s.token.Close()
}

// start creates the program suspended, so that it can have no child before it
// is in the job.
func (s *spawner) start(c Command) (err error) {
	if s.job, err = newJob(); err != nil {
		return err
	}
	s.command = exec.Command(c.Path, c.Args...)
	s.command.Dir, s.command.Env = c.Dir, c.Env
	s.command.Stdin, s.command.Stdout, s.command.Stderr = s.files[0], s.files[1], s.files[2]
	s.command.SysProcAttr = &syscall.SysProcAttr{
		CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP,
		Token:         syscall.Token(s.token),
	}
	if err := s.command.Start(); err != nil {
		return errors.Join(err, windows.CloseHandle(s.job))
	}
	const rights = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME | windows.SYNCHRONIZE | measuring
	s.process, err = windows.OpenProcess(rights, false, uint32(s.command.Process.Pid))
	if err == nil {
		err = windows.AssignProcessToJobObject(s.job, s.process)
	}
	if err == nil {
		err = resumeProcess(s.process)
	}
	if err != nil {
		_ = s.command.Process.Kill() // the first error is the one to tell
		s.release()
	}
	return err
}

// newJob sets no memory limit: a job's would fail an allocation, not end the
// program, and it counts committed memory where a judge counts resident.
func newJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	defer pin(&limits)()
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if _, err := windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))); err != nil {
		return 0, errors.Join(err, windows.CloseHandle(job))
	}
	return job, nil
}

var ntResumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// resumeProcess needs no handle to the process's thread, which os/exec does not keep.
func resumeProcess(process windows.Handle) error {
	status, _, _ := ntResumeProcess.Call(uintptr(process))
	if status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// Nothing pauses a program here.
func (s *spawner) resume() {}

func closeHandle(handle windows.Handle) { _ = windows.CloseHandle(handle) }

func (s *spawner) kill() { _ = windows.TerminateJobObject(s.job, 1) } // tried again at the next poll

// release ends the job and waits until it is empty, so that its files can be deleted.
func (s *spawner) release() {
	s.kill()
	_ = s.command.Wait()   // the exit code is in ProcessState
	closeHandle(s.process) // a process counts as active while it is open
	for deadline := time.Now().Add(2 * time.Second); s.accounts().ActiveProcesses > 0 && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	closeHandle(s.job)
}

func (s *spawner) wait(timeout time.Duration) (result Result, done bool, err error) {
	event, err := windows.WaitForSingleObject(s.process, uint32(timeout.Milliseconds()))
	if event == uint32(windows.WAIT_TIMEOUT) {
		return result, false, nil
	}
	result.usage = usage{s.cpu(), workingSet(s.process).PeakWorkingSetSize.bytes()}
	s.release()
	if err != nil {
		return result, false, err
	}
	result.ExitCode = s.command.ProcessState.ExitCode()
	result.Signal = exception(uint32(result.ExitCode))
	return result, true, nil
}

// exception names an exit code that is an NTSTATUS error.
func exception(code uint32) string {
	names := map[windows.NTStatus]string{
		windows.STATUS_ACCESS_VIOLATION:       "access violation",
		windows.STATUS_STACK_OVERFLOW:         "stack overflow",
		windows.STATUS_INTEGER_DIVIDE_BY_ZERO: "integer division by zero",
		windows.STATUS_ILLEGAL_INSTRUCTION:    "illegal instruction",
		windows.STATUS_HEAP_CORRUPTION:        "heap corruption",
		windows.STATUS_STACK_BUFFER_OVERRUN:   "abort or stack buffer overrun",
		windows.STATUS_DLL_NOT_FOUND:          "a DLL is missing",
	}
	if code>>28 != 0xC {
		return ""
	}
	return fmt.Sprintf("0x%08X %s", code, names[windows.NTStatus(code)])
}
