package proc

import (
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// accounts is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION. Times are in 100 ns.
type accounts struct {
	TotalUserTime, TotalKernelTime                     int64
	ThisPeriodTotalUserTime, ThisPeriodTotalKernelTime int64
	TotalPageFaultCount, TotalProcesses                uint32
	ActiveProcesses, TotalTerminatedProcesses          uint32
}

// processList is JOBOBJECT_BASIC_PROCESS_ID_LIST.
type processList struct {
	NumberOfAssignedProcesses, NumberOfProcessIdsInList uint32
	ProcessIDList                                       [256]uintptr
}

// memoryCounters is PROCESS_MEMORY_COUNTERS.
type memoryCounters struct {
	Size, PageFaultCount               uint32
	PeakWorkingSetSize, WorkingSetSize sizeT
	_                                  [6]sizeT
}

type sizeT uintptr

func (s sizeT) bytes() int64 { return int64(s) }

var getProcessMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")

// query returns zeros if the job cannot be asked.
func query[T any](job windows.Handle, class int32) T {
	into := new(T)
	defer pin(into)()
	_ = windows.QueryInformationJobObject(job, class, uintptr(unsafe.Pointer(into)), uint32(unsafe.Sizeof(*into)), nil)
	return *into
}

// pin keeps a value in place while the system knows it only as a uintptr.
func pin(pointer any) (unpin func()) {
	var pinner runtime.Pinner
	pinner.Pin(pointer)
	return pinner.Unpin
}

func (s *spawner) accounts() accounts {
	return query[accounts](s.job, windows.JobObjectBasicAccountingInformation)
}

func workingSet(process windows.Handle) (counters memoryCounters) {
	counters.Size = uint32(unsafe.Sizeof(counters))
	_, _, _ = getProcessMemoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), uintptr(counters.Size))
	return counters
}

// cpu is always 0 under Wine, where a program that computes looks like one that waits.
func (s *spawner) cpu() time.Duration {
	job := s.accounts()
	return time.Duration(job.TotalUserTime+job.TotalKernelTime) * 100
}

// measuring is the rights that workingSet needs.
const measuring = windows.PROCESS_QUERY_LIMITED_INFORMATION | windows.PROCESS_VM_READ

// processes returns the ids of those in the job.
func (s *spawner) processes() []uintptr {
	list := query[processList](s.job, windows.JobObjectBasicProcessIdList)
	return list.ProcessIDList[:min(int(list.NumberOfProcessIdsInList), len(list.ProcessIDList))]
}

func (s *spawner) look() (total snapshot) {
	total.CPU = s.cpu()
	for _, pid := range s.processes() {
		if process, err := windows.OpenProcess(measuring, false, uint32(pid)); err == nil {
			total.Memory += workingSet(process).WorkingSetSize.bytes()
			closeHandle(process)
		}
	}
	return total
}
