labgate_precompiled(precompiled_core Qt6::Core)
labgate_precompiled(precompiled_widgets Qt6::Widgets <QAction> <QApplication> <QBoxLayout> <QLabel> <QPainter> <QWidget>)

# Each library uses only those before it.
add_subdirectory(core)
add_subdirectory(results)
add_subdirectory(device)
add_subdirectory(topology)
add_subdirectory(lab)
add_subdirectory(checks)
add_subdirectory(engine)
add_subdirectory(document)
add_subdirectory(control)
