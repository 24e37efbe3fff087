// ThreadSanitizer's runtime aborts when a child shares its memory, as QProcess's does until it starts its program.
// Linked into programs that are built with it, this gives such a child a copy.

#include <linux/sched.h>

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __interceptor_clone(int (*run)(void *), void *stack, int flags, void *argument, int *parent, void *tls,
                                   int *child);

extern "C" int clone(int (*run)(void *), void *stack, int flags, void *argument, int *parent, void *tls, int *child)
{
    return __interceptor_clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, parent, tls, child);
}
