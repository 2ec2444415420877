<abi-corpus version='2.1' soname='librforest.so.0'>
  <elf-function-symbols>
    <elf-symbol name='rf_apply' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_bytes_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_bytes_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_bytes_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_call_cancel' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_call_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_call_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_call_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_call_set_progress' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_call_warning' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_classes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_compute_oob' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_decision_function' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_error_code' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_error_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_error_message' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_features' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_fit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_fit_range' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_get_params' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_grow' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_importance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_impute' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_impute_from' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_impute_with_rounds' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_list_params' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_load_bytes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_merge' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_n_trees' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_nearest' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_oob' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_oob_confusion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_oob_curve' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_oob_predict' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_oob_predict_proba' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_oob_proximity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_outliers' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_outputs' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_partial_dependence' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_predict' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_predict_interval' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_predict_into' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_predict_log_proba' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_predict_proba' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_predict_quantiles' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_predict_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_predict_trees' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_proximity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_save_bytes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_scaling' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_score' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_set_param' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_shap' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_add_categorical' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_add_matrix' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_add_numeric' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_add_ordered' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_add_sparse' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_column_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_column_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_copy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_copy_column' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_level' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_n_columns' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_n_levels' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_n_rows' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_set_groups' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_table_set_weights' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_task' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_tree_graphviz' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_tree_nodes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_tune_max_features' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='rf_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='stubs.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='rf_bytes' type-id='140d8d09' id='77e07e28'/>
    <typedef-decl name='rf_call' type-id='94b6df6e' id='6eac7335'/>
    <typedef-decl name='rf_error' type-id='cd51722c' id='972b9955'/>
    <typedef-decl name='rf_forest' type-id='26b33643' id='5bd67d4c'/>
    <typedef-decl name='rf_progress' type-id='90568e29' id='9868197a'/>
    <typedef-decl name='rf_table' type-id='e5b3981e' id='9b39ce8b'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
    <pointer-type-def type-id='b99c00c9' size-in-bits='64' id='13956559'/>
    <qualified-type-def type-id='a0eb0f08' const='yes' id='c80c3491'/>
    <pointer-type-def type-id='c80c3491' size-in-bits='64' id='a6370261'/>
    <qualified-type-def type-id='3ff5601b' const='yes' id='922df12b'/>
    <pointer-type-def type-id='922df12b' size-in-bits='64' id='1f526493'/>
    <qualified-type-def type-id='9da381c4' const='yes' id='f07b7694'/>
    <pointer-type-def type-id='f07b7694' size-in-bits='64' id='505bed1a'/>
    <qualified-type-def type-id='77e07e28' const='yes' id='73561c18'/>
    <pointer-type-def type-id='73561c18' size-in-bits='64' id='c28e62b6'/>
    <qualified-type-def type-id='6eac7335' const='yes' id='fd52e7e5'/>
    <pointer-type-def type-id='fd52e7e5' size-in-bits='64' id='9882eadd'/>
    <qualified-type-def type-id='972b9955' const='yes' id='d82cfd45'/>
    <pointer-type-def type-id='d82cfd45' size-in-bits='64' id='bdd2f5bd'/>
    <qualified-type-def type-id='5bd67d4c' const='yes' id='99fe385c'/>
    <pointer-type-def type-id='99fe385c' size-in-bits='64' id='e132e1c2'/>
    <qualified-type-def type-id='9b39ce8b' const='yes' id='0f73c1fb'/>
    <pointer-type-def type-id='0f73c1fb' size-in-bits='64' id='243a1c03'/>
    <qualified-type-def type-id='b59d7dce' const='yes' id='d0fa5dde'/>
    <pointer-type-def type-id='d0fa5dde' size-in-bits='64' id='ee21e71c'/>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <pointer-type-def type-id='77e07e28' size-in-bits='64' id='0f196931'/>
    <pointer-type-def type-id='0f196931' size-in-bits='64' id='e0007581'/>
    <pointer-type-def type-id='6eac7335' size-in-bits='64' id='dad6f1e4'/>
    <pointer-type-def type-id='dad6f1e4' size-in-bits='64' id='4e5ea74a'/>
    <pointer-type-def type-id='972b9955' size-in-bits='64' id='fc75280a'/>
    <pointer-type-def type-id='5bd67d4c' size-in-bits='64' id='2ec70a33'/>
    <pointer-type-def type-id='2ec70a33' size-in-bits='64' id='bc54e55b'/>
    <pointer-type-def type-id='9b39ce8b' size-in-bits='64' id='b2595254'/>
    <pointer-type-def type-id='b2595254' size-in-bits='64' id='409cdc5a'/>
    <pointer-type-def type-id='85ceea05' size-in-bits='64' id='90568e29'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <class-decl name='rf_bytes' is-struct='yes' visibility='default' is-declaration-only='yes' id='140d8d09'/>
    <class-decl name='rf_call' is-struct='yes' visibility='default' is-declaration-only='yes' id='94b6df6e'/>
    <class-decl name='rf_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='cd51722c'/>
    <class-decl name='rf_forest' is-struct='yes' visibility='default' is-declaration-only='yes' id='26b33643'/>
    <class-decl name='rf_table' is-struct='yes' visibility='default' is-declaration-only='yes' id='e5b3981e'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='rf_version' mangled-name='rf_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_version'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='rf_error_code' mangled-name='rf_error_code' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_error_code'>
      <parameter type-id='bdd2f5bd'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='rf_error_message' mangled-name='rf_error_message' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_error_message'>
      <parameter type-id='bdd2f5bd'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='rf_error_free' mangled-name='rf_error_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_error_free'>
      <parameter type-id='fc75280a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='rf_call_create' mangled-name='rf_call_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_call_create'>
      <parameter type-id='4e5ea74a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_call_set' mangled-name='rf_call_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_call_set'>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_call_set_progress' mangled-name='rf_call_set_progress' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_call_set_progress'>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='9868197a'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_call_cancel' mangled-name='rf_call_cancel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_call_cancel'>
      <parameter type-id='dad6f1e4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='rf_call_warning' mangled-name='rf_call_warning' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_call_warning'>
      <parameter type-id='9882eadd'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='rf_call_free' mangled-name='rf_call_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_call_free'>
      <parameter type-id='dad6f1e4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='rf_table_create' mangled-name='rf_table_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_create'>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_table_add_numeric' mangled-name='rf_table_add_numeric' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_add_numeric'>
      <parameter type-id='b2595254'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_table_add_matrix' mangled-name='rf_table_add_matrix' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_add_matrix'>
      <parameter type-id='b2595254'/>
      <parameter type-id='13956559'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_table_add_categorical' mangled-name='rf_table_add_categorical' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_add_categorical'>
      <parameter type-id='b2595254'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='13956559'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_table_add_ordered' mangled-name='rf_table_add_ordered' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_add_ordered'>
      <parameter type-id='b2595254'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='13956559'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_table_add_sparse' mangled-name='rf_table_add_sparse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_add_sparse'>
      <parameter type-id='b2595254'/>
      <parameter type-id='13956559'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='505bed1a'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_table_set_weights' mangled-name='rf_table_set_weights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_set_weights'>
      <parameter type-id='b2595254'/>
      <parameter type-id='a6370261'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_table_set_groups' mangled-name='rf_table_set_groups' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_set_groups'>
      <parameter type-id='b2595254'/>
      <parameter type-id='1f526493'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_table_n_rows' mangled-name='rf_table_n_rows' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_n_rows'>
      <parameter type-id='243a1c03'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='rf_table_n_columns' mangled-name='rf_table_n_columns' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_n_columns'>
      <parameter type-id='243a1c03'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='rf_table_column_name' mangled-name='rf_table_column_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_column_name'>
      <parameter type-id='243a1c03'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='rf_table_column_kind' mangled-name='rf_table_column_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_column_kind'>
      <parameter type-id='243a1c03'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='rf_table_n_levels' mangled-name='rf_table_n_levels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_n_levels'>
      <parameter type-id='243a1c03'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='rf_table_level' mangled-name='rf_table_level' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_level'>
      <parameter type-id='243a1c03'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='rf_table_copy' mangled-name='rf_table_copy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_copy'>
      <parameter type-id='243a1c03'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_table_copy_column' mangled-name='rf_table_copy_column' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_copy_column'>
      <parameter type-id='243a1c03'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_table_free' mangled-name='rf_table_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_table_free'>
      <parameter type-id='b2595254'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='rf_create' mangled-name='rf_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_create'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='bc54e55b'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_free' mangled-name='rf_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_free'>
      <parameter type-id='2ec70a33'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='rf_set_param' mangled-name='rf_set_param' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_set_param'>
      <parameter type-id='2ec70a33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_get_params' mangled-name='rf_get_params' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_get_params'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_list_params' mangled-name='rf_list_params' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_list_params'>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_fit' mangled-name='rf_fit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_fit'>
      <parameter type-id='2ec70a33'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_fit_range' mangled-name='rf_fit_range' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_fit_range'>
      <parameter type-id='2ec70a33'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='dad6f1e4'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_grow' mangled-name='rf_grow' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_grow'>
      <parameter type-id='2ec70a33'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='dad6f1e4'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_merge' mangled-name='rf_merge' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_merge'>
      <parameter type-id='2ec70a33'/>
      <parameter type-id='e132e1c2'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_compute_oob' mangled-name='rf_compute_oob' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_compute_oob'>
      <parameter type-id='2ec70a33'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_predict' mangled-name='rf_predict' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_predict'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_predict_proba' mangled-name='rf_predict_proba' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_predict_proba'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_predict_log_proba' mangled-name='rf_predict_log_proba' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_predict_log_proba'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_decision_function' mangled-name='rf_decision_function' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_decision_function'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_predict_trees' mangled-name='rf_predict_trees' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_predict_trees'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_apply' mangled-name='rf_apply' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_apply'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_score' mangled-name='rf_score' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_score'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_predict_into' mangled-name='rf_predict_into' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_predict_into'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='a6370261'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_oob' mangled-name='rf_oob' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_oob'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_oob_confusion' mangled-name='rf_oob_confusion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_oob_confusion'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_oob_curve' mangled-name='rf_oob_curve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_oob_curve'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_oob_predict' mangled-name='rf_oob_predict' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_oob_predict'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_oob_predict_proba' mangled-name='rf_oob_predict_proba' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_oob_predict_proba'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_tune_max_features' mangled-name='rf_tune_max_features' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_tune_max_features'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='13956559'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_predict_quantiles' mangled-name='rf_predict_quantiles' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_predict_quantiles'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='a6370261'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_predict_interval' mangled-name='rf_predict_interval' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_predict_interval'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_predict_set' mangled-name='rf_predict_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_predict_set'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_importance' mangled-name='rf_importance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_importance'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_shap' mangled-name='rf_shap' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_shap'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_partial_dependence' mangled-name='rf_partial_dependence' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_partial_dependence'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='ee21e71c'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_proximity' mangled-name='rf_proximity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_proximity'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_oob_proximity' mangled-name='rf_oob_proximity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_oob_proximity'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_nearest' mangled-name='rf_nearest' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_nearest'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_outliers' mangled-name='rf_outliers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_outliers'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_scaling' mangled-name='rf_scaling' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_scaling'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_impute' mangled-name='rf_impute' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_impute'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_impute_with_rounds' mangled-name='rf_impute_with_rounds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_impute_with_rounds'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_impute_from' mangled-name='rf_impute_from' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_impute_from'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='243a1c03'/>
      <parameter type-id='dad6f1e4'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_task' mangled-name='rf_task' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_task'>
      <parameter type-id='e132e1c2'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='rf_n_trees' mangled-name='rf_n_trees' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_n_trees'>
      <parameter type-id='e132e1c2'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='rf_features' mangled-name='rf_features' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_features'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_outputs' mangled-name='rf_outputs' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_outputs'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_classes' mangled-name='rf_classes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_classes'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_tree_nodes' mangled-name='rf_tree_nodes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_tree_nodes'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='409cdc5a'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_tree_graphviz' mangled-name='rf_tree_graphviz' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_tree_graphviz'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='e0007581'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_save' mangled-name='rf_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_save'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='80f4b756'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_load' mangled-name='rf_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_load'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='bc54e55b'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_save_bytes' mangled-name='rf_save_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_save_bytes'>
      <parameter type-id='e132e1c2'/>
      <parameter type-id='e0007581'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_load_bytes' mangled-name='rf_load_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_load_bytes'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='bc54e55b'/>
      <return type-id='fc75280a'/>
    </function-decl>
    <function-decl name='rf_bytes_data' mangled-name='rf_bytes_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_bytes_data'>
      <parameter type-id='c28e62b6'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='rf_bytes_size' mangled-name='rf_bytes_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_bytes_size'>
      <parameter type-id='c28e62b6'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='rf_bytes_free' mangled-name='rf_bytes_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='rf_bytes_free'>
      <parameter type-id='0f196931'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-type size-in-bits='64' id='85ceea05'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='3ff5601b'/>
    </function-type>
  </abi-instr>
</abi-corpus>
