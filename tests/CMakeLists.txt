# Qt defines a different QT_TESTCASE_BUILDDIR for each folder, which would rule out shared precompiled headers.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

labgate_precompiled(precompiled_test_core Qt6::Test <QTest>)
labgate_precompiled(precompiled_test_widgets "Qt6::Test;Qt6::Widgets" <QApplication> <QTest> <QWidget>)
target_compile_options(precompiled_test_core PRIVATE -O0)
target_compile_options(precompiled_test_widgets PRIVATE -O0)

labgate_add_subfolders()
